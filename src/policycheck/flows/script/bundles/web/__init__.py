"""The pages of a web app, and the scripts that bundlers write for them."""
