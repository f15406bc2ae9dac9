from sparsal._types import Map, Pixels

class Model:
    def predict(self, pixels: Pixels, threads: int | None) -> Map: ...
