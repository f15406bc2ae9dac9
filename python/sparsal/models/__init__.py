"""The saliency models."""
