"""Running on a bare machine: the virtual environment, a Redis and the child processes."""
