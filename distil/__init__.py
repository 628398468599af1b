"""Trains Tengen's network on a GPU, by way of a much larger teacher. docs/training.md tells how."""
