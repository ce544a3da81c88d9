description: "Analytics SaaS assistant scheduling a report"
slots:
  report_name: {type: text}
  recipient: {type: email}
  metric: {type: choice, values: ["revenue", "signups", "churn", "traffic", "refunds"]}
  file_format: {type: choice, values: ["csv", "pdf", "xlsx", "json"]}
  group_by: {type: text, description: "dimension to break down by"}
  period_start: {type: date}
  period_end: {type: date}
  row_limit: {type: number}
  include_test_data: {type: boolean}
