# Embeds the shipped model files in the library.
