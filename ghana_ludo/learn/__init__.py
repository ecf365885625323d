"""The lessons of /learn, and every outcome of each as the referee plays it. Internal."""
