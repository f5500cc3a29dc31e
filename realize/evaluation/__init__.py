"""Salience and texts against people's choices."""
