#include "core/play/course.h"

Course makeCourse(const Setup &setup, Progress &progress)
{
    Course course{generateMaze(setup.recipe(), progress), {}};
    if (const std::optional<Route> route = shortestRoute(course.maze, progress))
        course.par = int(route->size());
    return course;
}
