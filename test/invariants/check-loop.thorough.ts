// The same claims, with each search at its full size.
import './check-loop.test.ts';
