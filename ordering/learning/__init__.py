"""Metrics that are weighted features: fitted to people's orders, or written by hand."""
