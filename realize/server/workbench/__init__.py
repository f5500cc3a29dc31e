"""The workbench: a page on which a table's owner words it, and what that page asks of the server."""
