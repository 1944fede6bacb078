"""What every part needs: settings, the clock, errors, logs and metrics."""
