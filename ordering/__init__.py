"""Which item comes next: centering, metrics and solvers. Knows no English."""
