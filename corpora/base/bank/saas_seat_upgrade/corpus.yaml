description: "Billing assistant for a project-management SaaS plan change"
slots:
  currentPlan: {type: choice, description: "plan the account is on", values: ["free", "starter", "pro", "enterprise"]}
  newPlan: {type: choice, description: "plan to move to", values: ["free", "starter", "pro", "enterprise"]}
  billingCycle: {type: choice, values: ["monthly", "quarterly", "annual"]}
  editorSeats: {type: number, description: "paid seats that can edit"}
  viewerSeats: {type: number, description: "read-only seats"}
  workspace: {type: text, description: "workspace name"}
  effectiveDate: {type: date}
  autoRenew: {type: boolean}
