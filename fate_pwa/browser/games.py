async def install(game: str) -> None:
    raise NotImplementedError(game)
