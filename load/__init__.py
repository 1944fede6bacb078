"""Load tests and benchmarks. Each starts its own service on loopback, and ends by itself."""
