# Saved by Minobox. Keep the last line last.
data:
  high_scores:
  - name: Zoë
    score: 200
format: 1
