Team = dict[str, int]

teams = [
    {"id": i, "skill": 2 + i % 4, "won": 0, "drawn": 0, "scored": 0, "let_in": 0} for i in range(20)
]
seed = 7
result = 0


def roll(sides: int) -> int:
    global seed
    seed = (seed * 1103515245 + 12345) % 2147483648
    return seed // 65536 % sides


def points(team: Team) -> int:
    return team["won"] * 3 + team["drawn"]


def goal_difference(team: Team) -> int:
    return team["scored"] - team["let_in"]


def goals(team: Team) -> int:
    count = 0
    for _ in range(team["skill"]):
        if roll(3) == 0:
            count += 1
    return count


def note_match(team: Team, scored: int, let_in: int) -> None:
    team["scored"] += scored
    team["let_in"] += let_in
    if scored > let_in:
        team["won"] += 1
    if scored == let_in:
        team["drawn"] += 1


def update() -> None:
    global result
    for week in range(19):
        for i in range(10):
            home, away = teams[i], teams[10 + (i + week) % 10]
            home_goals = goals(home)
            away_goals = goals(away)
            note_match(home, home_goals, away_goals)
            note_match(away, away_goals, home_goals)
        teams.sort(key=lambda team: (-points(team), -goal_difference(team), team["id"]))
        result += teams[0]["id"] + points(teams[19])
