# Recess behind a proxy on the same machine: docker compose up -d --build
# Put your own values into a file named .env beside this one. docs/settings.md explains them.
services:
  recess:
    build: .
    restart: unless-stopped
    # With no proxy, RECESS_PUBLISH=8080 serves the whole network.
    ports: ["${RECESS_PUBLISH:-127.0.0.1:8080}:8080"]
    volumes: ["data:/data"]
    mem_limit: 512m
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    environment:
      # The proxy reaches the container through Docker's own network. With no proxy, set this to nothing.
      RECESS_TRUSTED_PROXIES: ${RECESS_TRUSTED_PROXIES-172.16.0.0/12}
      RECESS_PASSCODE: ${RECESS_PASSCODE:-}
      RECESS_OPERATOR_TOKEN: ${RECESS_OPERATOR_TOKEN:-}
      # /data/backups switches the daily backups on.
      RECESS_BACKUP_DIR: ${RECESS_BACKUP_DIR:-}
      # These are passed on only if they are set.
      RECESS_BACKUP_KEEP:
      RECESS_RETENTION_CLASSES:
      RECESS_RETENTION_FRIENDS:
      RECESS_PUBLIC_URL:
      JDK_JAVA_OPTIONS:
volumes:
  data:
