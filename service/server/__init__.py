"""Run the app: under gunicorn, or under gevent's own server where gunicorn can't run."""
