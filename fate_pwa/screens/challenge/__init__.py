"""Leads, competitions, contests and other challenges."""
