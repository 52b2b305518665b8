ICONS = ("dices",)
