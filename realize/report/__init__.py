"""Self-contained HTML pages made from results: they fetch nothing."""
