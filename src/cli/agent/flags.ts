export interface AgentFlags {
  workspace?: string;
  test?: string;
  baseUrl?: string;
  model?: string;
  protect?: string[];
  allow?: string[];
  ignore?: string[];
  maxSteps: number;
  timeLimit: number;
  testTimeout: number;
  stallTimeout: number;
  retries: number;
  save?: string;
  undo?: string | true;
  json?: boolean;
}
