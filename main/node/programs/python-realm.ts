/** The entry point of the script that is run inside Python's realm. */
import './bare-realm';

export * from '../../check/running/sealed-python';
