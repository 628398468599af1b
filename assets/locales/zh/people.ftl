## Profiles, the ladder and ratings
