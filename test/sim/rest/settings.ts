export const settingRoutes = {};
