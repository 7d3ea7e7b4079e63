"""A message in people's own words, read into routes and facts."""
