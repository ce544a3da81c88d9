"""Running grids of experiments, and recording what they measure."""
