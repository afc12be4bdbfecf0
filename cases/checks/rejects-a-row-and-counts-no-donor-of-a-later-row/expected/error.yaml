phase: convert
condition: conversion_failed
