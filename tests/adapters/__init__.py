"""One short adapter for each kind of rule case: `two_d6_case` answers `two-d6.jsonl`."""
