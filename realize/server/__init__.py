"""The HTTP service and the workbench, which need the extra `serve`."""
