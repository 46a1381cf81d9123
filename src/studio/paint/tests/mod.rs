mod pixels;
