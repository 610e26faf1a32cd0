export const linkRoutes = {};
