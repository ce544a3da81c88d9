description: "Disabled parking badge applications"
slots:
  applicant: {type: text, description: "person the badge is for"}
  doctor: {type: text, description: "clinician who can confirm the condition"}
  application: {type: choice, values: ["first", "renewal", "replacement"]}
  mobility_aid: {type: choice, description: "aid used to get about", values: ["stick", "frame", "wheelchair", "scooter", "none"]}
  walking_distance: {type: number, description: "metres the applicant can walk"}
  drives: {type: boolean, description: "applicant drives themselves"}
  expiry: {type: date, description: "when the present badge runs out"}
  assessment_date: {type: date, description: "mobility assessment appointment"}
