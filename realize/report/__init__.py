"""Self-contained HTML pages made from results: no scripts, and nothing fetched."""
