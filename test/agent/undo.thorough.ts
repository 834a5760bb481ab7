// The same claims, with each search at its full size.
import './undo.test.ts';
