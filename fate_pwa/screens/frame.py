def first_frame() -> str:
    return "<main><h1>Four Dice</h1></main>"
