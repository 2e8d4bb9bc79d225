"""The pages of `web/` as static files, with the same Python running in the browser."""
