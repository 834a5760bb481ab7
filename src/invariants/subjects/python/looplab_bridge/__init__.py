"""Plays scripts on a Gymnasium environment, and says what it saw. It judges nothing.

A script goes in and a transcript comes out, both plain JSON, as src/invariants/env/script.ts
defines them. The invariants, the search and the shrinking are the TypeScript ones.
"""
