/** How a workflow names this action. */
export const ACTION_ADDRESS = 'green-gate/green-gate@v1';
