"""The parts from which HTML pages and pictures are made."""
