"""Jobs on many image files, on threads, processes or a cluster."""

lazy from sparsal.batch.crops import crop_images, list_crops
lazy from sparsal.batch.maps import map_images
lazy from sparsal.batch.runner import Outcome, Report

__all__ = ["Outcome", "Report", "crop_images", "list_crops", "map_images"]
