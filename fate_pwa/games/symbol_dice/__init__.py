"""Pools of symbol dice, the destiny pool and Obligation."""
