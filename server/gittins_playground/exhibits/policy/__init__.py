"""What the policy iteration lab's jobs share: its examples, and how a model is drawn and shown."""
