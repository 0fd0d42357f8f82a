/* SDL's stock configuration for Windows, less the controllers and the graphics drivers. */
#include "SDL_config.h"

/* The table through which a newer SDL could be swapped in would keep every function linked. */
#define SDL_dynapi_h_
#define SDL_DYNAMIC_API 0

#define SDL_HAPTIC_DISABLED 1
#define SDL_HIDAPI_DISABLED 1
#define SDL_JOYSTICK_DISABLED 1
#define SDL_SENSOR_DISABLED 1
#undef HAVE_WINDOWS_GAMING_INPUT_H
#undef SDL_JOYSTICK_RAWINPUT
#undef SDL_JOYSTICK_WGI

#undef SDL_VIDEO_OPENGL
#undef SDL_VIDEO_OPENGL_EGL
#undef SDL_VIDEO_OPENGL_ES2
#undef SDL_VIDEO_OPENGL_WGL
#undef SDL_VIDEO_RENDER_D3D
#undef SDL_VIDEO_RENDER_D3D11
#undef SDL_VIDEO_RENDER_D3D12
#undef SDL_VIDEO_RENDER_OGL
#undef SDL_VIDEO_RENDER_OGL_ES2
#undef SDL_VIDEO_VULKAN
