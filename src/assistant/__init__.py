"""Exact, cited answers on the Prairie du Sac erosion-control and stormwater ordinance."""
