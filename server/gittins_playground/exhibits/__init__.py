"""The chapters of the proof and the labs, one folder each."""
