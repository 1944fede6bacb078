"""The Litestar application: the list of features, their contract, the pages and the probes."""
