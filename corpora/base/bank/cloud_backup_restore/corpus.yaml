description: "Managed database SaaS bot for restoring a backup"
slots:
  source_db: {type: text, description: "database the backup came from"}
  target_db: {type: text, description: "database to restore into"}
  engine: {type: choice, values: ["postgres", "mysql", "redis", "mongodb"]}
  region: {type: choice, values: ["us", "europe", "asia", "australia"]}
  snapshot_date: {type: date}
  snapshot_time: {type: time, description: "point in time to recover"}
  run_at: {type: time, description: "when the restore job should run"}
  overwrite: {type: boolean, description: "replace existing data in the target"}
