description: "Complementary therapy clinic bookings"
slots:
  therapy: {type: choice, values: ["acupuncture", "chiropractic", "reflexology", "cupping", "hypnotherapy", "aromatherapy"]}
  complaint: {type: text, description: "what it is for", examples: ["sciatica", "stress"]}
  practitioner: {type: text, description: "therapist to see"}
  referred_by: {type: text, description: "who recommended the clinic"}
  minutes: {type: number, description: "session length"}
  session_count: {type: number, description: "sessions to book"}
  first_visit: {type: date}
  has_pacemaker: {type: boolean}
