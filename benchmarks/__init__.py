"""The benchmark: `python -m benchmarks`. Its figures and method are in docs/performance.md."""
