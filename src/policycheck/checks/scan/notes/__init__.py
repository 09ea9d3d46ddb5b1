"""The checks on what a policy or an app is, whatever the app sends."""
